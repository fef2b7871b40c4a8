"""Reads a page as a person does, and sends its forms as a browser does."""

from html.parser import HTMLParser
from urllib.parse import urlsplit

from django.urls import resolve


def open_page(who, path, **query):
    response = who.browser.get(path, query or None, follow=True)
    assert response.status_code == 200
    return Page(who, response)


class Page(HTMLParser):
    def __init__(self, who, response):
        super().__init__()
        self.who, self.response, self.path = who, response, response.request["PATH_INFO"]
        self.forms, self.errors, self._words = [], {}, []
        self._select = self._error = self._textarea = None
        self.feed(response.content.decode().partition("<main")[2].partition(">")[2])
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name = attributes.get("name")
        if tag == "form":
            self.forms.append({"action": attributes.get("action", self.path), "values": {}, "names": set()})
        elif tag == "ul" and attributes.get("id", "").endswith("_error"):
            self._error = attributes["id"].removeprefix("id_").removesuffix("_error")
        elif tag == "option" and ("selected" in attributes or self._select not in self._values):
            self._values[self._select] = [attributes["value"]]
        elif name and self.forms and "disabled" not in attributes:
            self.forms[-1]["names"].add(name)
            self._read_control(tag, name, attributes)

    def _read_control(self, tag, name, attributes):
        is_tick = attributes.get("type") in ("checkbox", "radio")
        if tag == "select":
            self._select = name
        elif tag == "textarea":
            self._textarea = name
        elif tag == "input" and (not is_tick or "checked" in attributes):
            self._values.setdefault(name, []).append(attributes.get("value", "on" if is_tick else ""))

    def handle_data(self, data):
        self._words.append(data)
        if self._textarea:
            self._values[self._textarea], self._textarea = [data.removeprefix("\n")], None
        if self._error:
            self.errors[self._error], self._error = data, None

    @property
    def _values(self):
        return self.forms[-1]["values"]

    def value(self, name):
        return next(form["values"][name][0] for form in self.forms if name in form["values"])

    def send(self, changes=None, /, **more):
        """Sends the form that has these fields or buttons. False unticks a box."""
        changes = (changes or {}) | more
        form = next(form for form in self.forms if changes.keys() <= form["names"])
        return self._submit(form, changes)

    def send_to(self, url_name, changes=None):
        """Sends the first form that posts to this URL name."""
        posted = [form for form in self.forms if "csrfmiddlewaretoken" in form["names"]]
        form = next(form for form in posted if resolve(urlsplit(form["action"]).path).view_name == url_name)
        return self._submit(form, changes or {})

    def _submit(self, form, changes):
        for file in filter(lambda value: hasattr(value, "seek"), changes.values()):
            file.seek(0)
        data = {name: value for name, value in (form["values"] | changes).items() if value is not False}
        response = self.who.browser.post(form["action"], data, follow=True)
        assert response.status_code == 200
        return Page(self.who, response)
