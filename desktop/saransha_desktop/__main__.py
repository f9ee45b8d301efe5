import sys

from saransha_desktop.launch import main

sys.exit(main())
