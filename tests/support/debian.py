"""Programs that only Debian's packages give, for the checks that `./run test` alone does not run."""

import os
import shutil
import subprocess
import sys


def install(packages):
    """`packages` names the package of each program."""
    if missing := [package for program, package in packages.items() if not shutil.which(program)]:
        if os.geteuid() != 0 or not shutil.which("apt-get"):
            sys.exit(f"These tests need Debian's packages: sudo apt install {' '.join(missing)}")
        subprocess.run(["apt-get", "update", "-qq"])
        command = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", *missing]
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(command, env=quiet, stdout=subprocess.DEVNULL, check=True)
