apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: upcard
  annotations:
    # With cert-manager. Otherwise put a certificate in the secret upcard-tls.
    cert-manager.io/cluster-issuer: letsencrypt
spec:
  tls:
    - hosts: [gin.example.com]
      secretName: upcard-tls
  rules:
    - host: gin.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: upcard
                port: { name: http }
