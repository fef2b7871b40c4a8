from uuid import uuid4

from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile

from parlour.members.models import Player


class Sample(forms.Form):
    wind = forms.ChoiceField(choices=[("E", "East")])
    winds = forms.MultipleChoiceField(choices=[("E", "East")])
    player = forms.ModelChoiceField(Player.objects.all())
    players = forms.ModelMultipleChoiceField(Player.objects.all())
    own = forms.ChoiceField(error_messages={"invalid_choice": "Ask at the desk."})
    file = forms.FileField()


def test_a_choice_that_has_gone_and_an_empty_file_say_what_to_do(db):
    sent = {"wind": "X", "winds": ["X"], "player": uuid4(), "players": [uuid4()], "own": "X"}

    errors = Sample(sent, {"file": SimpleUploadedFile("empty.csv", b"")}).errors

    assert errors.pop("own") == ["Ask at the desk."]
    assert errors.pop("file") == ["This file is empty. Save it again, or choose another."]
    assert list(errors.values()) == [["That choice is no longer there. Choose again."]] * 4
