module consumer {
  requires dev.lianliankan.solver;
}
