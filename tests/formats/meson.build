round_trip_lib = static_library('round-trip', 'round-trip.c', dependencies: support_dep)
round_trip_dep = declare_dependency(link_with: round_trip_lib, dependencies: support_dep)

subdir('fuzz')
