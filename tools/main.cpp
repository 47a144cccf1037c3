#include "cli/streams.hpp"

int main(int argc, char** argv) { return lightsout::cli::run_process(argc, argv); }
