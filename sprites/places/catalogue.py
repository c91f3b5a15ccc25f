"""Every place, by its id: the Tour's rooms, and one for each family of tables."""

from functools import lru_cache

from sprites.places import (
    ballroom,
    boulevard,
    carnival,
    champagne_bar,
    clock_tower,
    club,
    harbour,
    jazz_cellar,
    lobby,
    masquerade,
    night_express,
    palm_court,
    patio,
    penthouse,
    riviera,
    salon,
    saloon,
    studio,
    vault,
)
from sprites.places.scenery import Scenery

PLACES = {
    "ballroom": ballroom.scenery,
    "boulevard": boulevard.scenery,
    "carnival": carnival.scenery,
    "champagne_bar": champagne_bar.scenery,
    "clock_tower": clock_tower.scenery,
    "club": club.scenery,
    "harbour": harbour.scenery,
    "jazz_cellar": jazz_cellar.scenery,
    "lobby": lobby.scenery,
    "masquerade": masquerade.scenery,
    "night_express": night_express.scenery,
    "palm_court": palm_court.scenery,
    "patio": patio.scenery,
    "penthouse": penthouse.scenery,
    "riviera": riviera.scenery,
    "salon": salon.scenery,
    "saloon": saloon.scenery,
    "studio": studio.scenery,
    "vault": vault.scenery,
}


@lru_cache(maxsize=3)
def scenery_of(place: str) -> Scenery:
    return PLACES[place]()
