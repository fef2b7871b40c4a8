from django.urls import path
from django.views.i18n import set_language

from parlour.core.idempotency import repeatable

from . import views

app_name = "ui"
urlpatterns = [
    path("language/", repeatable(set_language), name="set-language"),
    path("language/<slug:language>.js", views.catalog, name="catalog"),
]
