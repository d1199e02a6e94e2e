"""What a forecast is in any rule set. Each set brings its own `Simulator`, through `System.simulator`."""
