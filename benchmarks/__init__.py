"""The figures in docs/benchmarks.md. Run them all with ./bench, or some: ./bench solver door"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
