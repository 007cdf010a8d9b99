../build/generated/openapi.json:
  # A WebSocket handshake succeeds with 101.
  operation-2xx-response:
    - '#/paths/~1v1~1ws/get/responses'
