"""Run one notebook from top to bottom, with nothing but what a plain install brings."""

import json
import sys
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

notebook, shell = Path(sys.argv[1]), InteractiveShell.instance(colors="nocolor")
for cell in json.loads(notebook.read_text(encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        with capture_output() as output:
            result = shell.run_cell("".join(cell["source"]))
        if not result.success:
            sys.exit(f"{output.stdout}{output.stderr}{notebook}: cell {cell['id']} failed")
print(f"{notebook.name} runs")
