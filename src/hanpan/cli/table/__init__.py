"""A game at the terminal. See docs/terminal.md.

A `Sitting` runs one game between a `Keyboard` and some `BotPlayer`s. All that differs between the games is in
a `Board`, which puts views and events into words, and a `Chooser`, which turns what is typed into actions.
"""
