"""Matches between bots, and what they show. See docs/arena.md."""

from hanpan.lab.arena import play_deals, run_match
from hanpan.lab.match import InvalidMatch, Match, plan_match
from hanpan.lab.outcomes import BotFault, Deal, Outcome
from hanpan.lab.referee import reproduce
from hanpan.lab.result import Result, Standing

__all__ = [
    "BotFault",
    "Deal",
    "InvalidMatch",
    "Match",
    "Outcome",
    "Result",
    "Standing",
    "plan_match",
    "play_deals",
    "reproduce",
    "run_match",
]
