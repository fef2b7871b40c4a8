from decimal import Decimal
from fractions import Fraction

import pytest
from django import forms
from django.template import Context, Template, loader
from django.urls import reverse

from parlour.ui.nav import Menu, NavItem


def drawn(source, **values):
    return Template("{% load ui %}" + source).render(Context(values))


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (1000, "1,000 +1,000 gain"),
        (-128_000, "−128,000 −128,000 loss"),
        (0, "0 ±0 muted"),
        (Decimal("-0.001"), "0 ±0 muted"),
        (Decimal("10.50"), "10.5 +10.5 gain"),
        (Fraction(7, 3), "2.33 +2.33 gain"),
    ],
)
def test_figures(value, words):
    assert drawn("{{ value|number }} {{ value|signed }} {{ value|tone }}", value=value) == words


def test_tiles_are_drawn_from_the_sprite_and_0_is_a_back():
    html = drawn('{% tiles "05p7z" %}')

    assert html.index("tile back") < html.index("tiles.svg#tile-5p") < html.index("tiles.svg#tile-7z")


def test_a_qr_code_lets_no_markup_through():
    html = drawn("{% qr text text %}", text='"><script>')

    assert "<path" in html
    assert "<script>" not in html


def test_a_menu_is_in_order_hides_what_is_closed_and_marks_the_nearest_page(rf):
    menu = Menu()
    menu.add(NavItem(label="Second", url_name="pages:calculator", order=2))
    menu.add(NavItem(label="First", url_name="pages:home", order=1))
    menu.add(NavItem(label="Hidden", url_name="members:login", order=3, visible=lambda request: False))

    links = menu.links(rf.get("/calculator/deeper/"))

    assert [(link.label, link.is_current) for link in links] == [("First", False), ("Second", True)]


def test_a_field_names_its_help_and_its_error():
    class Form(forms.Form):
        name = forms.CharField(help_text="As on the <sheet>.")

    html = str(Form({}))

    assert 'aria-describedby="id_name_helptext id_name_error"' in html
    assert '<div class="help" id="id_name_helptext">As on the &lt;sheet&gt;.</div>' in html
    assert 'id="id_name_error"' in html


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "404", "429", "500"])
def test_error_pages_need_neither_a_request_nor_the_database(name):
    assert "Go to the first page" in loader.render_to_string(f"{name}.html")


def test_the_switch_outweighs_the_browsers_language(client, db):
    korean = {"Accept-Language": "ko"}
    assert '<html lang="ko"' in client.get("/", headers=korean).text

    client.post(reverse("ui:set-language"), {"language": "en"})

    assert '<html lang="en"' in client.get("/", headers=korean).text


def test_a_catalog_is_sent_once_and_only_for_our_languages(client, db):
    first = client.get(reverse("ui:catalog", args=["ko"]))
    again = client.get(reverse("ui:catalog", args=["ko"]), headers={"If-None-Match": first["ETag"]})

    assert "Tap the winner" in first.text
    assert again.status_code == 304
    assert client.get(reverse("ui:catalog", args=["fr"])).status_code == 404
