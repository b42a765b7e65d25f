from tests.faults.site import FAULTS
from tests.faults.soak import TABLES, soak


async def test_checked_games_go_on_through_every_fault(tmp_path):
    recoveries, tally = await soak(tmp_path, faults=len(FAULTS), seed=1, longest_outage=2, report=print, thorough=False)
    assert recoveries.keys() == FAULTS.keys()
    assert tally["games"] >= len(TABLES)
    assert tally["reconnections"] and tally["unavailable"]
