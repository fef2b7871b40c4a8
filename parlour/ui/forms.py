from django import forms
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

# A page offers only sound choices, so a bad one was removed while the page was open.
GONE = _("That choice is no longer there. Choose again.")
CLEARER_MESSAGES: list[tuple[type[forms.Field], str, StrOrPromise]] = [
    (forms.ChoiceField, "invalid_choice", GONE),
    (forms.MultipleChoiceField, "invalid_choice", GONE),
    (forms.ModelChoiceField, "invalid_choice", GONE),
    (forms.ModelMultipleChoiceField, "invalid_choice", GONE),
    (forms.FileField, "empty", _("This file is empty. Save it again, or choose another.")),
]


class BoundField(forms.BoundField):
    """Replaces those of Django's messages that do not say what to do. A field's own message stays."""

    def __init__(self, form: forms.BaseForm, field: forms.Field, name: str) -> None:
        super().__init__(form, field, name)
        for kind, code, message in CLEARER_MESSAGES:
            if field.error_messages.get(code) is kind.default_error_messages[code]:
                field.error_messages[code] = message


class Renderer(TemplatesSetting):
    form_template_name = "ui/forms/form.html"
    field_template_name = "ui/forms/field.html"
    bound_field_class = BoundField
