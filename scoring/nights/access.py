from parlour.members.access import role
from parlour.members.actors import Actor
from parlour.members.models import Role

runs_nights = role(Role.FLOOR, Role.LEAGUES)


def sees_nights(actor: Actor) -> bool:
    return actor.is_member or actor.is_wall
