"""Every kernel that a server needs. Import them from here, and they are compiled together, by one process."""

from upcard.bots.cache import compiling

with compiling():
    from upcard.bots.kernels import features, hollywood, melds, policy, search, structs
    from upcard.bots.kernels import table as tables

__all__ = ["features", "hollywood", "melds", "policy", "search", "structs", "tables"]
