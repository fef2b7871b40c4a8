from django.urls import path

from . import views

app_name = "sheets"
urlpatterns = [
    path("admin/imports/", views.imports, name="imports"),
    path("admin/imports/<uuid:pk>/", views.import_, name="import"),
    path("seasons/<uuid:pk>/export/", views.export, name="export"),
]
