"""The game server.

`table` decides, with no clock, socket or database of its own. `store` keeps each table's log. A `Room` joins
the two for one table, and the `Hub` holds the rooms. `archive` serves the games that are over.
`edge` speaks HTTP and WebSocket.
"""
