"""GPU services, each deployed by itself: `modal deploy -m modal_services.professor`."""
