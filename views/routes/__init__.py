"""What each button and form asks for. A view builds the record, and its handler is given it back.

An id is `name:owner:field:field…`. Ids stay in old messages, so a name and the order of its fields
never change. A new field goes last, with None as its default.
"""

from views.routes.challenges import *
from views.routes.desk import *
from views.routes.economy import *
from views.routes.fairness import *
from views.routes.home import *
from views.routes.play import *
from views.routes.route import *
from views.routes.setup import *
from views.routes.tournaments import *
