from upcard.workers.queue import Asker, FairQueue


def queue_of(*items):
    """Each item starts with its address's letter and its player's digit."""
    queue = FairQueue()
    for item in items:
        queue.add(Asker(item[0], item[1]), item)
    return queue


def serve(queue, count, seconds=lambda item: 1):
    served = []
    for _ in range(count):
        asker, item = queue.take()
        queue.charge(asker, seconds(item))
        served.append(item)
    return served


def test_addresses_take_turns_and_so_do_the_players_of_each():
    queue = queue_of("a1x", "a1y", "a1z", "a2x", "a3x", "b1x", "b1y")
    assert (len(queue), queue.others(Asker("a", "1")), queue.others(Asker("c", "1"))) == (7, 3, 4)
    assert serve(queue, 7) == ["a1x", "b1x", "a2x", "b1y", "a3x", "a1y", "a1z"]
    assert (len(queue), queue.others(Asker("c", "1"))) == (0, 0)


def test_an_address_that_comes_late_is_next_and_has_saved_nothing_up():
    queue = queue_of(*(f"a{player}{number}" for player in range(10) for number in range(20)))
    serve(queue, 100)
    for number in range(5):
        queue.add(Asker("b", "1"), f"b1{number}")
    assert "".join(item[0] for item in serve(queue, 6)) == "bababa"


def test_long_work_earns_fewer_turns_even_if_it_is_asked_for_one_piece_at_a_time():
    queue, served = queue_of("a1", *(f"b1{number}" for number in range(40))), ""
    for _ in range(22):
        served += (item := serve(queue, 1, lambda item: 10 if item[0] == "a" else 1)[0])[0]
        if item == "a1":
            queue.add(Asker("a", "1"), item)
    assert served.count("a") == 2


def test_what_is_withdrawn_is_not_served():
    queue = queue_of("a1x", "a1y", "b1x")
    for item in ("a1x", "b1x", "b1x"):
        queue.discard(Asker(item[0], item[1]), item)
    assert (len(queue), queue.others(Asker("a", "1")), serve(queue, 1)) == (1, 0, ["a1y"])
