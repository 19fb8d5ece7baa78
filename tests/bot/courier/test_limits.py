from bot.courier.limits import OverallLimit


def test_a_ticket_given_back_late_does_not_free_its_next_holders_share():
    limit = OverallLimit(1, free_at=0)
    limit.use(slow := limit.take(), now=0)
    limit.use(limit.take(), now=3)
    limit.give_back(slow, now=0.1, used=True)
    assert limit.free_at(urgent=True) > 4


def test_a_slow_request_counts_from_its_answer():
    limit = OverallLimit(1, free_at=0)
    limit.use(ticket := limit.take(), now=0)
    limit.give_back(ticket, now=1.9, used=True)
    assert limit.free_at(urgent=True) > 2.9


def test_a_third_of_the_quota_is_kept_for_the_urgent():
    limit = OverallLimit(30, free_at=0)
    taken = 0
    while limit.free_at(urgent=False) <= 0:
        limit.take()
        taken += 1
    assert (taken, limit.free_at(urgent=True)) == (20, 0)


def test_a_ticket_is_held_while_its_picture_is_drawn_but_not_while_its_request_hangs():
    limit = OverallLimit(1, free_at=0)
    ticket = limit.take()
    assert limit.free_at(urgent=True) > 60
    limit.use(ticket, now=5)
    assert 6 < limit.free_at(urgent=True) < 8
