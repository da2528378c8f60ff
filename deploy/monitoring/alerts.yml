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
          summary: The data folder cannot be read or written. Check the disk and the log.
      - alert: ArenaWritesWaiting
        expr: arena_unsaved_writes > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Saves or scores wait in memory for the disk. Free space before any restart.
      - alert: ArenaBackupOverdue
        expr: arena_backup_age_seconds > 1.5 * (arena_backup_interval_seconds > 0)
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The newest backup is {{ $value | humanizeDuration }} old. The log says why.
      - alert: ArenaSharedDatabaseDown
        expr: arena_shared_database_down == 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Results and listed rooms are not being shared. Play goes on.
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
          summary: The server has opened no rooms for an hour. Restart it, or run `drain --cancel`.
