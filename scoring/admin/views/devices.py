from collections import defaultdict
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from parlour.club.addresses import public_url, remember_address
from parlour.members.access import page_for, signed_in_account
from parlour.members.devices import issue_pairing, paired_devices, revoke_device
from parlour.members.models import Device
from scoring.tables.access import runs_the_floor
from scoring.tables.models import Table
from scoring.tables.selectors import find_table

from ..posted import answers_a_form


@require_safe
@page_for(runs_the_floor)
def index(request: HttpRequest) -> HttpResponse:
    by_table: dict[UUID | None, list[Device]] = defaultdict(list)
    for device in paired_devices():
        by_table[device.table_id].append(device)
    # A retired table is listed for as long as it has a tablet to revoke.
    tables = [(t, by_table[t.pk]) for t in Table.objects.all() if by_table[t.pk] or not t.is_retired]
    return render(request, "scoring/admin/devices.html", {"tables": tables, "walls": by_table[None]})


@never_cache
@page_for(runs_the_floor)
@answers_a_form(on="admin:devices")
def pair(request: HttpRequest, pk: UUID | None = None) -> HttpResponse:
    table = find_table(pk) if pk else None
    issued = issue_pairing(table_id=pk, by=signed_in_account(request))
    remember_address(request)
    url = public_url(request, reverse("members:pair", args=[issued.code]))
    context = {"table": table, "url": url, "expires_at": issued.expires_at}
    return render(request, "scoring/admin/pairing.html", context)


@require_POST
@page_for(runs_the_floor)
def revoke(request: HttpRequest, pk: UUID) -> HttpResponse:
    revoke_device(device=get_object_or_404(Device, pk=pk))
    messages.success(request, _("That device is no longer paired."))
    return redirect("admin:devices")
