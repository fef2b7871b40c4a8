from parlour.members.actors import Actor


def sees_the_floor(actor: Actor) -> bool:
    """Admits members and wall displays. A tablet may read only its own table's matches."""
    return actor.is_member or actor.is_wall
