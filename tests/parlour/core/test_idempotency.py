from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.contrib import messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.db import connection
from django.http import HttpResponseRedirect
from django.utils.translation import gettext_lazy

from parlour.core.idempotency import submit_once
from parlour.members.models import Player


def posted(rf):
    request = rf.post("/add/", {"visit": "one", "name": "Sora"})
    request._messages = CookieStorage(request)
    return request


def test_a_views_messages_still_reach_the_next_page(rf, db):
    request = posted(rf)

    def view():
        messages.success(request, gettext_lazy("Saved."))
        return HttpResponseRedirect("/done/")

    response = submit_once(request, view)
    request._messages.update(response)

    following = rf.get("/done/")
    following.COOKIES["messages"] = response.cookies["messages"].value
    assert [str(message) for message in CookieStorage(following)] == ["Saved."]


@pytest.mark.django_db(transaction=True)
def test_two_sendings_at_once_store_one(rf):
    together = Barrier(4)

    def view():
        return HttpResponseRedirect(f"/players/{Player.objects.create(name='Sora').pk}/")

    def send(_number):
        together.wait()
        try:
            return submit_once(posted(rf), view).url
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        led_to = set(pool.map(send, range(4)))
    assert led_to == {f"/players/{Player.objects.get().pk}/"}
