groups:
  - name: arena
    rules:
      - alert: ArenaDown
        expr: up{job="arena"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The server does not answer.
      - alert: ArenaTicksLate
        expr: rate(arena_late_ticks_total[5m]) / rate(arena_ticks_total[5m]) > 0.01
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Over 1% of ticks are late. Give the server more CPU, or lower maxRooms.
      - alert: ArenaNearlyFull
        expr: arena_rooms / arena_max_rooms > 0.9
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Over 90% of maxRooms are open. Raise it, or add a shard.
      - alert: ArenaStorageFailing
        expr: increase(arena_storage_errors_total[10m]) > 0
        labels: { severity: critical }
        annotations:
          summary: Saves, scores or replays are being lost. Check the disk and the log.
      - alert: ArenaRoomPanicked
        expr: increase(arena_room_panics_total[10m]) > 0
        labels: { severity: warning }
        annotations:
          summary: A fault in the server ended a room. The log has the cause.
      - alert: ArenaRefusingMany
        expr: rate(arena_refusals_total[5m]) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Over one client a second is refused for {{ $labels.reason }}.
      - alert: ArenaLeftDraining
        expr: arena_draining == 1
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: The server has opened no rooms for an hour. Restart it.
