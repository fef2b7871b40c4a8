from collections import Counter

from games.shuffle import Generator


def test_the_hash_is_fnv_1a():
    # The published vectors for "" and "foobar".
    assert Generator.from_text("").next() == Generator(0x811C9DC5).next()
    assert Generator.from_text("foobar").next() == Generator(0xBF9CF968).next()


def test_every_order_is_about_as_likely():
    generator = Generator(1)
    orders = Counter(tuple(generator.shuffled("abcd")) for _ in range(24_000))
    assert len(orders) == 24
    assert all(880 < count < 1120 for count in orders.values())
