from parlour.members.actors import Actor


def sees_the_floor(actor: Actor) -> bool:
    """A tablet does not: it knows only its own table's matches."""
    return actor.is_member or actor.is_wall
