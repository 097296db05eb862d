"""Alembic runs this with the connection, and within the transaction, of `store.database`."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
