# The text of the browser page, in English.

name = Changeling
