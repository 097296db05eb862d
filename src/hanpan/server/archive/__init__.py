"""Games that are over: their records, replays and reviews. Worker processes do the work."""
