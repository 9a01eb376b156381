# Several jobs at once on this machine; needs the extra `joblib`. Each worker gets an equal share of
# the cores, unless OMP_NUM_THREADS says otherwise, and holds a model of its own.
defaults:
  - joblib

n_jobs: 2
batch_size: 1
