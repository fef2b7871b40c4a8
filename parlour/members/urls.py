from django.urls import path

from . import views
from .name_suggestions import name_suggestions

app_name = "members"
urlpatterns = [
    path("login/", views.login, name="login"),
    path("logout/", views.logout, name="logout"),
    path("password/", views.change_password, name="password"),
    path("join/<slug:code>/", views.join, name="join"),
    path("pair/", views.type_pairing_code, name="pair-code"),
    path("pair/<slug:code>/", views.pair, name="pair"),
    path("admin/name-suggestions/", name_suggestions, name="name-suggestions"),
]
