"""Linear algebra."""

from opsmith._errors import LinAlgError as LinAlgError
from opsmith._generated.linalg import *
