tags:
  - name: avatars
    description: Each account's picture. One that has chosen none is shown a generated one.
paths:
  /v1/me/avatar:
    put:
      operationId: setMyAvatar
      tags: [avatars]
      summary: Upload the caller's picture
      description: |
        The body is a JPEG, PNG or WebP file, or a multipart form that holds one; its Content-Type
        need not be right. The server turns it upright, crops it to its centre square, reduces it to
        256 pixels and keeps none of its metadata.

        The limits are 64 MiB, 65 megapixels, 32,768 pixels on a side and 10 minutes to send it.
        After an error the old picture stays. Codes: `unsupported_image` (HEIC, for one),
        `damaged_image`, `image_too_large`, `too_large`.
      x-lane: images
      x-rate-limit: upload
      x-max-body-bytes: 67108864
      x-body-seconds: 600
      security: [{bearer: []}]
      requestBody:
        required: true
        content:
          application/octet-stream: {}
          image/jpeg: {}
          image/png: {}
          image/webp: {}
          multipart/form-data:
            schema:
              type: object
              properties:
                file: {type: string, format: binary, description: The field may have any name.}
            example: {file: the bytes of a photo}
      responses:
        '200':
          description: It is stored.
          content:
            application/json:
              schema:
                type: object
                required: [url, updated_at]
                properties:
                  url:
                    type: string
                    description: Its path, with a `v` so that no cache answers with the old one.
                  updated_at: {$ref: '#/components/schemas/Time'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: removeMyAvatar
      tags: [avatars]
      summary: Go back to the generated picture
      security: [{bearer: []}]
      responses:
        '204':
          description: The caller has no picture of their own.
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
  /v1/users/{id}/avatar:
    get:
      operationId: getAvatar
      tags: [avatars]
      summary: A user's picture
      description: |
        It needs no token, so that it works in an `<img>`. It is square, of at most 256 pixels, and
        may be cached for a minute. Codes: `user_not_found`.
      x-lane: thumbnails
      security: []
      parameters:
        - $ref: '#/components/parameters/UserId'
        - name: format
          in: query
          description: '`png` is for clients without WebP.'
          schema: {type: string, enum: [webp, png], default: webp}
        - name: v
          in: query
          description: Ignored. A new value gets past a cache.
          schema: {type: string, maxLength: 100}
        - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: The picture.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema: {type: string}
          content:
            image/webp:
              schema: {type: string, format: binary}
            image/png:
              schema: {type: string, format: binary}
        '304': {$ref: '#/components/responses/NotModified'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
  /v1/admin/users/{id}/avatar:
    delete:
      operationId: adminRemoveAvatar
      tags: [admin]
      summary: Remove an offensive picture (moderator)
      description: |
        The user is shown the generated one, and may upload another. Codes: `user_not_found`.
      security: [{bearer: [moderator]}]
      parameters:
        - $ref: '#/components/parameters/UserId'
      responses:
        '204':
          description: The user has no picture of their own.
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
