from tests.faults.site import FAULTS
from tests.faults.soak import TABLES, soak
from tests.support import seeds


async def test_checked_games_go_on_through_every_fault(tmp_path):
    seed = seeds.rng("faults").getrandbits(32)
    recoveries, tally = await soak(tmp_path, len(FAULTS), seed, longest_outage=2, report=print, thorough=False)
    assert recoveries.keys() == FAULTS.keys()
    assert tally["games"] >= len(TABLES)
    assert tally["reconnections"] and tally["unavailable"]
