"""One table's logic. The time is passed in, and nothing here touches a socket or the database.

A command or a deadline drafts a `Change` and leaves the `Table` as it was. Only once the change's `Entry` is
stored does `Table.apply` take it in, exactly as it does when the log is read back.
"""
