#!/usr/bin/env bash
# Checks the workflow files for GitHub Actions, which this CI cannot run.
set -euo pipefail
source .ci/environment.sh
home="$CI_CACHE/actionlint-1.7"
[ -x "$home/bin/actionlint" ] || micromamba create -q -y -p "$home" -c conda-forge actionlint=1.7
"$home/bin/actionlint" .github/workflows/*.yml
echo "The workflows pass actionlint $("$home/bin/actionlint" -version | head -1)"
