"""Records that people opened from a file."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "uploads",
        Column("id", Text, primary_key=True),
        Column("uploaded_at", BigInteger, nullable=False, index=True),
        Column("record", Text, nullable=False),
    )
