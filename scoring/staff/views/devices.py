from collections import defaultdict
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from parlour.club.addresses import public_url, remember_address
from parlour.members.access import page_for, signed_in_account
from parlour.members.codes import Purpose, code_of, pending_codes
from parlour.members.devices import issue_pairing, paired_devices, revoke_device
from parlour.members.models import Device
from parlour.members.short_codes import short_code_of
from scoring.tables.access import runs_the_floor
from scoring.tables.models import Table
from scoring.tables.selectors import find_table


@require_safe
@page_for(runs_the_floor)
def index(request: HttpRequest) -> HttpResponse:
    by_table: dict[UUID | None, list[Device]] = defaultdict(list)
    for device in paired_devices():
        by_table[device.table_id].append(device)
    pending = {row.subject_id: row for row in pending_codes(Purpose.PAIRING)}
    # A retired table is listed for as long as it has a tablet to revoke.
    listed = [table for table in Table.objects.all() if by_table[table.pk] or not table.is_retired]
    context = {
        "tables": [(table, by_table[table.pk], pending.get(table.pk)) for table in listed],
        "walls": by_table[None],
        "pending_wall": pending.get(None),
    }
    return render(request, "scoring/staff/devices.html", context)


@require_POST
@page_for(runs_the_floor)
def pair(request: HttpRequest, pk: UUID | None = None) -> HttpResponse:
    batch = uuid4()
    issue_pairing(table_id=find_table(pk).pk if pk else None, by=signed_in_account(request), batch=batch)
    remember_address(request)
    return redirect("admin:pairing", batch)


@never_cache
@require_safe
@page_for(runs_the_floor)
def pairing(request: HttpRequest, batch: UUID) -> HttpResponse:
    row = pending_codes(Purpose.PAIRING).filter(batch=batch).first()
    if not (row and (code := code_of(row))):
        messages.info(request, _("That code has been used or replaced, or has expired."))
        return redirect("admin:devices")
    context = {
        "table": row.subject_id and find_table(row.subject_id),
        "url": public_url(request, reverse("members:pair", args=[code])),
        "short_code": short_code_of(code),
        "typing_url": public_url(request, reverse("members:pair-code")),
        "expires_at": row.expires_at,
    }
    return render(request, "scoring/staff/pairing.html", context)


@require_POST
@page_for(runs_the_floor)
def revoke(request: HttpRequest, pk: UUID) -> HttpResponse:
    revoke_device(device=get_object_or_404(Device, pk=pk))
    messages.success(request, _("That device is no longer paired."))
    return redirect("admin:devices")
