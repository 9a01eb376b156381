# A Slurm job for each job of the sweep; needs the extra `slurm`. The output folder, the cache and
# the models must be on a file system that the nodes share.
defaults:
  - submitit_slurm

timeout_min: 240
cpus_per_task: 4
mem_gb: 16
array_parallelism: 32
setup:
  - export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
