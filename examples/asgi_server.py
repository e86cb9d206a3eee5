"""Memory in front of an OpenAI-compatible endpoint. Needs: pip install fastapi httpx"""

from tempfile import TemporaryDirectory

from fastapi import FastAPI
from fastapi.testclient import TestClient

from noteret import Interceptor
from noteret.adapters.asgi import MemoryMiddleware

USERS = {b"Bearer annas-key": "anna"}
app = FastAPI()


@app.post("/v1/chat/completions")
def complete(request: dict):
    """Stands in for a model: it says what its system prompt holds."""
    prompt = "\n".join(message["content"] for message in request["messages"] if message["role"] == "system")
    message = {"role": "assistant", "content": f"My system prompt is:\n{prompt}"}
    return {"object": "chat.completion", "choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}


def user_of(scope):
    """Your own authentication. None leaves the request without memory."""
    return USERS.get(dict(scope["headers"]).get(b"authorization"))


if __name__ == "__main__":
    with TemporaryDirectory() as store:
        app.add_middleware(MemoryMiddleware, memory=Interceptor(store), user_id=user_of)
        # To serve it instead: uvicorn.run(app)
        with TestClient(app, headers={"Authorization": "Bearer annas-key"}) as client:
            for text in ("I'm allergic to shellfish", "What should I cook tonight?"):
                response = client.post("/v1/chat/completions", json={"messages": [{"role": "user", "content": text}]})
                print(f"> {text}\n{response.json()['choices'][0]['message']['content']}\n")
