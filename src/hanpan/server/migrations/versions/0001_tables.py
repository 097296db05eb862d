"""Tables, their logs, finished games, and who is online at which process."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("code", Text, primary_key=True),
        Column("created_at", BigInteger, nullable=False),
        Column("creation", Text, nullable=False, unique=True),
    )
    op.create_table(
        "log",
        Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("at", BigInteger, nullable=False),
        Column("due", BigInteger),
        Column("deals", Boolean, nullable=False),
        Column("entry", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "records",
        Column("id", Text, primary_key=True),
        Column("finished_at", BigInteger, nullable=False),
        Column("record", Text, nullable=False),
    )
    op.create_table(
        "nodes",
        Column("id", Text, primary_key=True),
        Column("seen_at", BigInteger, nullable=False),
    )
    op.create_table(
        "presence",
        Column("code", Text, primary_key=True),
        Column("node", Text, primary_key=True),
        Column("members", Text, nullable=False),
    )
