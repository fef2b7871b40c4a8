import pytest

from parlour.members.models import Player


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("name", ["first", "second"])
def test_what_one_test_commits_the_next_does_not_see(name):
    Player.objects.create(name=name)
    assert [player.name for player in Player.objects.all()] == [name]
