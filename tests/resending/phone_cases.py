from tests.resending.cases import POSTS


@POSTS.case("matches/{id}/phones/")
def _(club):
    return f"matches/{club.match['id']}/phones/", {"player": str(club.players[1].pk)}
