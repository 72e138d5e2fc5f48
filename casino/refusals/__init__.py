"""Why the casino says no. Each carries its figures; `views.refusals` has the words."""

from casino.refusals.admin import *
from casino.refusals.admission import *
from casino.refusals.challenges import *
from casino.refusals.economy import *
from casino.refusals.general import *
from casino.refusals.importing import *
from casino.refusals.play import *
from casino.refusals.setup import *
from casino.refusals.tournaments import *
