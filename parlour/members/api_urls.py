from django.urls import path
from rest_framework.routers import SimpleRouter

from .api import auth
from .api.devices import DeviceViewSet
from .api.players import PlayerViewSet

router = SimpleRouter(use_regex_path=False)
router.register("players", PlayerViewSet)
router.register("devices", DeviceViewSet)

urlpatterns = [
    path("auth/login/", auth.LoginView.as_view(), name="login"),
    path("auth/logout/", auth.LogoutView.as_view(), name="logout"),
    path("auth/join/", auth.JoinView.as_view(), name="join"),
    path("auth/pair/", auth.PairView.as_view(), name="pair"),
    path("me/", auth.MeView.as_view(), name="me"),
    *router.urls,
]
