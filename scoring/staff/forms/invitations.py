"""From a pasted list of names to the players to invite."""

from collections import Counter
from typing import Any

from django import forms
from django.utils import formats, timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from parlour.core.errors import Refusal
from parlour.core.text import clean_line
from parlour.members.accounts import may_invite, pending_invitations
from parlour.members.models import MAX_NAME_LENGTH, Account, Player
from parlour.members.players import add_player
from scoring.leagues.people.names import name_key

from ..namesakes import namesakes
from ..pasted_names import names_in

MAX_NAMES = 100
MAX_PASTED_LENGTH = 20_000
NEW, LEFT_OUT = "new", "out"


class NameListForm(forms.Form):
    names = forms.CharField(
        label=_("List of names"),
        max_length=MAX_PASTED_LENGTH,
        help_text=_("Up to 100, one on each line or with commas between. Phone numbers are left out."),
        widget=forms.Textarea({"rows": 12}),
    )

    def clean_names(self) -> list[str]:
        found = list(names_in(self.cleaned_data["names"]))
        if not found:
            raise forms.ValidationError(gettext("There is no name in this, only numbers or addresses."))
        if len(found) > MAX_NAMES:
            text = gettext("That is %(count)d names. Invite at most %(most)d at a time.")
            raise forms.ValidationError(text % {"count": len(found), "most": MAX_NAMES})
        return [_name_on(number, name) for number, name in found]


class WhoIsWhoForm(forms.Form):
    """Asks who is meant by each name that resembles a known player's or is listed twice. It never guesses."""

    def __init__(self, data: Any, *, names: list[str], inviter: Account) -> None:
        super().__init__(data)
        self.names, self.known = names, namesakes(names)
        invited = {each.player for each in pending_invitations(inviter)}
        seen: Counter[str] = Counter()
        for index, name in enumerate(names):
            if self.known[name] or seen[name_key(name)]:
                self.fields[f"who_{index}"] = _question(name, self.known[name], invited, inviter)
            seen[name_key(name)] += 1

    @property
    def new_names(self) -> list[str]:
        return [name for index, name in enumerate(self.names) if f"who_{index}" not in self.fields]

    def add_players(self) -> list[Player]:
        """Adds those who are new, and returns everyone to invite, each once."""
        players = []
        for index, name in enumerate(self.names):
            answer = self.cleaned_data.get(f"who_{index}", NEW)
            if answer == NEW:
                players.append(add_player(name=name)[0])
            players += [player for player in self.known[name] if str(player.pk) == answer]
        return list(dict.fromkeys(players))


def _name_on(number: int, line: str) -> str:
    try:
        return clean_line(line, field="names", max_length=MAX_NAME_LENGTH)
    except Refusal as refusal:
        text = gettext("Line %(line)d: %(cause)s") % {"line": number, "cause": refusal.detail}
        raise forms.ValidationError(text) from refusal


def _question(name: str, known: list[Player], invited: set[Player], inviter: Account) -> forms.ChoiceField:
    # A member's invitation would set a new password, which nobody expects of a pasted list.
    offered = [player for player in known if not hasattr(player, "account") and may_invite(inviter, player)]
    members = [player.label for player in known if player not in offered]
    replaces = gettext("Their pending invitation will be replaced.")
    choices = [
        (str(player.pk), f"{_described(player)}. {replaces}" if player in invited else _described(player))
        for player in offered
    ]
    choices += [(NEW, gettext("Someone else: add a new player")), (LEFT_OUT, gettext("Leave this name out"))]
    if members:
        help_text = gettext("Already a member, or invited to the staff: %(names)s") % {
            "names": ", ".join(members)
        }
    else:
        help_text = "" if known else gettext("This name is on the list more than once.")
    return forms.ChoiceField(label=name, choices=choices, help_text=help_text, widget=forms.RadioSelect)


def _described(player: Player) -> str:
    if player.last_seated_at:
        text, moment = gettext("%(name)s, who last played on %(date)s"), player.last_seated_at
    else:
        text, moment = gettext("%(name)s, who was added on %(date)s"), player.created_at
    return text % {"name": player.label, "date": formats.date_format(timezone.localtime(moment))}
